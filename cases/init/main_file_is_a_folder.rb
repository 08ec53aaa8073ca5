# A main file that is a folder is refused with that reason.
# rules: init.main-file-missing
# args: {dir}/_fixtures
# stderr: Is a directory
puts "not reached"
