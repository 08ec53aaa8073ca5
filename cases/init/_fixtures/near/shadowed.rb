puts "near"
