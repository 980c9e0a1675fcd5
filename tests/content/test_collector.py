import gc
import weakref

from bot.content import collector


def test_a_lasting_document_is_hidden_from_the_collector_and_still_freed(games):
    block = games["wasteland"].bestiary["Raider"]
    sheet = type(block).model_validate_json(block.model_dump_json())
    collector.spare(sheet)
    assert not any(map(gc.is_tracked, (sheet, vars(sheet), sheet.items, sheet.items[0])))
    assert gc.is_tracked(type(sheet))
    assert sheet.but() == block
    left = weakref.ref(sheet.items[0])
    del sheet
    assert left() is None
