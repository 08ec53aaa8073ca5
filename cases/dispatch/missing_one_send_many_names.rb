# A send site passes each name to the hook.
# rules: dispatch.method-missing
class Box
  def method_missing(name)
    [:missing, name]
  end

  def real
    :real
  end
end

[:one, :real, :two, :one].each { |name| p Box.new.send(name) }
