BEGIN { puts "never" }
puts "never"
def (
