TOPLEVEL_BINDING.local_variable_set(:planted, :by_library)
$read_planted = eval("proc { planted }", TOPLEVEL_BINDING)
