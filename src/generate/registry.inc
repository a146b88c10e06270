// One line for each generator, naming the function that describes it. The first is the default.
CLEW_ENTRY(backtracker)
CLEW_ENTRY(prim)
CLEW_ENTRY(kruskal)
CLEW_ENTRY(wilson)
