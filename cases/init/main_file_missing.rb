# A main file that does not exist gives status 1 and a message that names it.
# rules: init.main-file-missing
# args: no_such_script.rb
# stderr: no_such_script\.rb
raise "the case itself is only an argument"
