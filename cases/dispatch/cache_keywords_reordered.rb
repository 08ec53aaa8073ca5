# A warm site matches keywords by name after a redefinition.
# rules: dispatch.call-cache
def take(a:, b:)
  [a, b]
end

def call
  take(a: 1, b: 2)
end

p call, call
def take(c: 3, b:, a:)
  [a, b, c]
end

p call
