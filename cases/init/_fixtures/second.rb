puts "second"
