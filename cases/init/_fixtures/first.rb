puts "first"
