# Each overriding clause replaces the one inside it.
# rules: unwinding.ensure-overrides
def leave
  begin
    return :body
  ensure
    return :inner
  end
ensure
  return :outer
end
p leave
