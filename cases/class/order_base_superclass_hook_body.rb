# The order is base, superclass, inherited, body.
# rules: class.evaluation-order class.inherited
class Base
  def self.inherited(_)
    puts "inherited"
  end
end

class (puts "base"; Object)::Box < (puts "superclass"; Base)
  puts "body"
end
