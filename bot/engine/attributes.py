"""Makes reading a model's fields as quick as reading any other object's.

pydantic gives every model a `__getattr__`, for private attributes and extra fields. That alone
keeps Python from specialising reads of ordinary fields, which costs a fight an eighth of its time.
A subclass cannot disown the hook, so it is moved from `BaseModel` to the models that use it.
"""

from typing import Any

from pydantic import BaseModel


def confine_hook() -> None:
    """Move the hook off `BaseModel`.

    Call once. It covers models from anywhere, whether defined before or after.
    """
    hook = vars(BaseModel)["__getattr__"]

    def restore(model: Any, /, **_: object) -> None:
        needs = model.__private_attributes__ or model.model_config.get("extra") == "allow"
        if needs and not any("__getattr__" in vars(base) for base in model.__mro__):
            model.__getattr__ = hook

    delattr(BaseModel, "__getattr__")
    setattr(BaseModel, "__pydantic_init_subclass__", classmethod(restore))  # noqa: B010
    for model in (models := BaseModel.__subclasses__()):
        restore(model)
        models += model.__subclasses__()
