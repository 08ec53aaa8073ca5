# Every way of reaching the singleton class gives the same one.
# rules: class.singleton-open
one = Object.new
first = class << one
  self
end

second = class << one
  self
end

p first.equal?(second), first.equal?(one.singleton_class), first.singleton_class?
