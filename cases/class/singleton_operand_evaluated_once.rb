# The operand is evaluated once, before the body.
# rules: class.singleton-open
class << (puts "operand"; Object.new)
  puts "body"
end
