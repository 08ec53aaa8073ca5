# A return is lost when an ensure raises and a frame on the way rescues.
# rules: unwinding.ensure-overrides
def guard
  begin
    yield
  ensure
    raise "x"
  end
rescue
  :rescued
end
def leave = [guard { return :never }, :went_on]
p leave
