"""`EvalWeights` as the kernel reads them: one row a feature, with a lane for each column."""

from functools import lru_cache

from orbcade.games.chains.eval_weights import EvalWeights
from orbcade.games.chains.search.planes import COLUMNS, row_by_column
from orbcade.kernels.arrays import array_of, int16
from orbcade.kernels.lanes import Rows

_row_of = EvalWeights._fields.index

HEIGHT = _row_of("height")
TALL = _row_of("tall")
LEDGE = _row_of("ledge")
WELL = _row_of("well")
BUMP = _row_of("bump")
UPRIGHT_LINK = _row_of("upright_link")
FLAT_LINK = _row_of("flat_link")
SANDWICH = _row_of("sandwich")
KNIGHT = _row_of("knight")
GARBAGE = _row_of("garbage")
WASTE = _row_of("waste")
STEP = _row_of("step")
POPPED = _row_of("popped")
TRIGGER_COLUMN = _row_of("trigger_column")
TRIGGER_HEIGHT = _row_of("trigger_height")
SECOND_KEY = _row_of("second_key")
LINK_LEFT = _row_of("link_left")
TRIPLE_LEFT = _row_of("triple_left")


@lru_cache
def weights_of(weights: EvalWeights) -> Rows:
    columns = ((weight,) * COLUMNS if isinstance(weight, int) else weight for weight in weights)
    return array_of([row_by_column(values) for values in columns], int16)
