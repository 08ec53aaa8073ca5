# Whether $0 is frozen, at the start and once it has been assigned to.
# rules: init.program-name-frozen
p $0.frozen?
name = "renamed".dup
$0 = name
p $0.frozen?, name.frozen?
