"""What every widget is made of: controls, tiles, tables and charts.

What nearly all of them use is imported from here. The rest, such as `charts` or
`published`, loads only for those that ask for it.
"""

from tesela.labs.kit.canvas import Canvas, Problem, read_json
from tesela.labs.kit.markup import Child, Node, h
from tesela.labs.kit.tables import bars, scrolling, stats, table
from tesela.labs.kit.tiles import mosaic, tile
from tesela.labs.kit.ui import Ui

__all__ = ["Canvas", "Child", "Node", "Problem", "Ui", "h", "read_json"]
__all__ += ["bars", "mosaic", "scrolling", "stats", "table", "tile"]
