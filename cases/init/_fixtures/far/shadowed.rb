puts "far"
