sandtable_library(lab USES bots HIDES drawing scenarios)
