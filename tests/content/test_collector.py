import gc
import weakref

from bot.content import collector
from bot.engine.scene import Scene


def test_a_lasting_model_is_hidden_from_the_collector_and_still_freed():
    gc.collect(1)
    scene, ring = Scene(), []
    ring.append(ring)
    collector.spare_models("start", {"generation": 1})
    assert not any(map(gc.is_tracked, (scene, vars(scene), scene.model_fields_set)))
    assert gc.is_tracked(ring)
    assert scene.but() == Scene()
    left = weakref.ref(scene)
    del scene
    assert left() is None
