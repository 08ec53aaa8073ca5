# Order follows the time of registration, not the position in the file.
# rules: handler.newest-first
# requires: at_exit
def written_first = at_exit { puts "written first" }
at_exit { puts "written second" }
written_first
