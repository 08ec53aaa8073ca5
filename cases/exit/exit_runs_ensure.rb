# exit unwinds through the ensure clauses of methods, blocks and class bodies.
# rules: exit.exit-raises
# requires: exit
def leave
  [1].each do
    exit 3
  ensure
    puts "block"
  end
ensure
  puts "method"
end
class Store
  leave
ensure
  puts "class body"
end
