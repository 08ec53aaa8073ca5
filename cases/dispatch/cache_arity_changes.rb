# A warm site checks its arguments against the new method.
# rules: dispatch.call-cache
def take(a)
  [a]
end

def call
  take(1)
end

p call, call
def take(a, b = 2, key: 3)
  [a, b, key]
end

p call
def take
  []
end

begin
  call
rescue ArgumentError => e
  p e.class
end
