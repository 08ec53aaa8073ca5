# A block forwarded by super breaks the outermost call.
# rules: unwinding.break
class Base
  def run = yield
end
class Child < Base
  def run
    super
    puts "never"
  end
end
p(Child.new.run { break :broken })
