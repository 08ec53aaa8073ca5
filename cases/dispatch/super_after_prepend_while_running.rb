# A running method keeps its place for super when a module is prepended to its class.
# rules: dispatch.super
module Front; end
class Parent
  def greet
    puts "parent"
  end
end
class Child < Parent
  def greet
    puts "child"
    Child.prepend(Front)
    super()
  end
end
Child.new.greet
