sandtable_library(record USES store rules_core HIDES scenarios drawing)
