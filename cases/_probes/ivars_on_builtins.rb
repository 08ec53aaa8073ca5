# Strings and Procs can have instance variables.
"text".dup.instance_variable_set(:@probe, 1)
proc {}.instance_variable_set(:@probe, 1)
