# A handler keeps the self and the constant scope of the place where it was written.
# rules: handler.closure
# requires: at_exit
class Store
  LABEL = :store
  def watch
    @state = :open
    at_exit { p self.class, @state, LABEL }
  end
end
Store.new.watch
