# A class body runs with the class as self, and the outer self comes back.
# rules: class.body-self
class Box
  p self
end

p self
