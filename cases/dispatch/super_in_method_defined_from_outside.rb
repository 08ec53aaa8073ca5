# super in a define_method block starts behind the method's owner, wherever the block was written.
# rules: dispatch.super
class Parent
  def greet
    puts "parent"
  end
end
class Child < Parent; end
Child.define_method(:greet) { super() }
Child.new.greet
