eval("count += 1", TOPLEVEL_BINDING)
