# One block that serves two methods calls super by each one's name.
# rules: dispatch.super dispatch.super-cache
class Base
  def one
    1
  end

  def two
    2
  end
end

class Box < Base
  [:one, :two].each { |name| define_method(name) { super() } }
end

2.times { p Box.new.one, Box.new.two }
