END { puts "END from the loaded file" }
