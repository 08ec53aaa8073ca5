$register = proc { at_exit { puts "written in the wrapped file" } }
