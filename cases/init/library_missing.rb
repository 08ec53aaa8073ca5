# A missing library ends the process before the main file.
# rules: init.library-failure
# requires: require
# args: -r no_such_library
# stderr: no_such_library
puts "never"
