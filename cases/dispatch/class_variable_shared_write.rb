# A warm read sees a write made through a subclass.
# rules: dispatch.class-variable-cache
class Base
  @@count = 1
  def self.read
    @@count
  end
end

p Base.read, Base.read
class Box < Base
  @@count = 2
end

p Base.read
