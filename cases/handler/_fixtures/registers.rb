at_exit { puts "handler from the loaded file" }
