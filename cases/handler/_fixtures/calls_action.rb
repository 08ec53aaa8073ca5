$action.call
