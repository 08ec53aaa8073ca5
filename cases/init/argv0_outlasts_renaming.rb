# Process.argv0 keeps the program's first name after $0 is assigned.
# rules: init.original-name
# requires: Process.argv0
p Process.argv0 == __FILE__
$0 = "renamed"
p $0, Process.argv0 == __FILE__
