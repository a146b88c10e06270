// One line for each solver, naming the function that describes it.
CLEW_ENTRY(bfs)
CLEW_ENTRY(dfs)
CLEW_ENTRY(astar)
CLEW_ENTRY(greedy)
