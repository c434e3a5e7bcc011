sandtable_library(notices USES store HIDES CURL::libcurl)
