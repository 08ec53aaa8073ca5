at_exit { puts "handler from the failed file" }
raise "failure"
