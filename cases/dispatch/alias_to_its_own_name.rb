# Aliasing an inherited method to its own name keeps the body that it had then.
# rules: dispatch.alias
class Parent
  def greet
    puts "old"
  end
end
class Child < Parent
  alias_method :greet, :greet
end
class Parent
  def greet
    puts "new"
  end
end
Child.new.greet
