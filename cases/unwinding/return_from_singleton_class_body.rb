# A return inside class << obj leaves the enclosing method.
# rules: unwinding.return
def run
  class << Object.new
    return :left
  end
  :never
end
p run
