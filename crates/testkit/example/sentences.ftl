title = Maze (BOJ 2178)
size-line = N M
cell-legend = a cell is 1 for floor, or 0 for a wall
row-shape = each row is M digits, such as 10110
no-way = no way leads from this corner to the opposite one
