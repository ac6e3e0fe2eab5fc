package pipe

var EventNames = eventNames
