# Super in a class method sees a later extend.
# rules: dispatch.super-cache
module Extra
  def kind
    :extra
  end
end

class Base
  def self.kind
    :base
  end
end

class Box < Base
  def self.kind
    [:box, super]
  end
end

2.times { p Box.kind }
Box.extend(Extra)
p Box.kind
