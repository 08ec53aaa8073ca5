# The message lists the missing keywords, or else the unknown ones.
# rules: arguments.messages
def take(a:, b:) = nil
[{}, { a: 1, z: 1 }, { a: 1, b: 1, z: 1 }, { a: 1, b: 1, y: 1, "z" => 1 }].each do |keywords|
  take(**keywords)
rescue ArgumentError => e
  puts e.message
end
