# Reopening evaluates both operands again.
# rules: class.evaluation-order
class Box
end

class (puts "base"; Object)::Box < (puts "superclass"; Object)
  puts "body"
end
