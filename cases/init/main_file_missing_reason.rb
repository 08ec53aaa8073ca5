# The report of a missing main file gives the system's reason.
# rules: init.main-file-missing
# args: no_such_folder/script.rb
# stderr: No such file or directory
puts "not reached either"
