at_exit { puts "library's handler" }
